#import "style.typ": *

#let run(each) = {
  let body = each.text
  for style in each.styles {
    body = if style == "strong" { strong(body) } else if style == "em" { emph(body) } else if style == "s" {
      strike(body)
    } else if style == "a" { underline(body) } else if style == "code" {
      text(0.85em, font: "DejaVu Sans Mono", body)
    } else if style == "spoiler" { highlight(fill: luma(225), body) } else { aside(body) }
  }
  body
}

#let runs(all) = all.map(run).join()

// How strongly a run draws its paragraph to the right-hand side.
#let pull(run) = if leftward(run.text) { run.text.len() } else if "address" in run.styles { 0 } else { -run.text.len() }

#let paragraph(each, accent) = {
  let body = if each.kind == "table" {
    grid(
      columns: (1fr,) * each.rows.first().len(),
      stroke: (bottom: hair),
      inset: (left: 0pt, right: 0.5em, y: 0.35em),
      grid.header(..each.rows.first().map(cell => strong(runs(cell)))),
      ..each.rows.slice(1).map(row => row.map(runs)).flatten(),
    )
  } else if each.kind == "rule" {
    line(length: 100%, stroke: hair)
  } else if each.kind == "heading" {
    text(1.08em, weight: "bold", fill: accent, runs(each.runs))
  } else { runs(each.runs) }
  if each.marker != "" {
    body = grid(columns: (auto, 1fr), column-gutter: 0.5em, each.marker, body)
  }
  let indent = (each.indent - int(each.marker != "")) * 0.9em
  let flipped = each.at("runs", default: ()).map(pull).sum(default: 0) > 0
  let start = if flipped { "right" } else { "left" }
  set text(dir: rtl) if flipped
  block(
    width: 100%,
    above: if each.kind == "heading" { 1em } else if each.indent > 0 { gap } else { 0.75em },
    sticky: each.kind == "heading",
    inset: ((start): indent + each.quotes * 0.8em),
    outset: (y: 0.25em),
    stroke: if each.quotes > 0 { ((start): 1pt + luma(175)) },
    body,
  )
}
