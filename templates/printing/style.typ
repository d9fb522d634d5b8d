// Lengths are in em, so that a crowded sheet can shrink as a whole.
#let grey = luma(85)
#let hair = 0.4pt + luma(175)
#let pencil = 0.55pt + luma(90)
#let ruling = 1.75em
#let gap = 0.5em

#let caps(body, ..style) = text(features: ("smcp",), tracking: 0.04em, ..style, body)
#let aside(body) = text(0.88em, fill: grey, body)
#let house(marked) = if marked { text(0.78em, fill: grey, style: "italic", " (house)") }

// One curve, since a shape for each line is much slower to lay out.
#let ruled(count, dividers: ()) = if count > 0 {
  let lines = range(1, count + 1).map(n => (curve.move((0pt, n * ruling)), curve.line((100%, n * ruling))))
  let uprights = dividers.map(x => (curve.move((x, 0pt)), curve.line((x, count * ruling))))
  v(0pt, weak: true)
  block(width: 100%, height: count * ruling, place(curve(
    stroke: hair,
    ..lines.flatten(),
    ..uprights.flatten(),
  )))
}

// `direction.py` begins a right-to-left text with an isolate.
#let leftward(words) = words.starts-with("\u{2067}")
