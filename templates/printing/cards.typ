// Draws what tabletop/formats/pdf/cards.py prepares. All text arrives as JSON and is never evaluated.
#import "style.typ": *

#let job = json(bytes(sys.inputs.job))

#set document(title: job.title)
#set page(paper: (A4: "a4", Letter: "us-letter").at(job.paper), margin: 12mm, columns: 2)
#set columns(gutter: 5mm)
#set text(font: "Libertinus Serif", size: 9pt, lang: "en")
#set par(leading: 0.45em, spacing: 0.6em)

#let body(card) = {
  let accent = rgb(card.accent)
  grid(
    columns: (13mm, 1fr),
    gutter: 3mm,
    align: horizon,
    image(bytes(card.face), format: "svg", width: 100%),
    [#heading(level: 1, text(14pt, fill: accent, card.name) + text(10pt, weight: "regular", house(card.house))) #emph(card.description)],
  )
  block(above: 0.8em, below: 0.8em, stroke: (y: 0.6pt + accent), inset: (y: 0.6em), grid(
    columns: (1fr,) * 3,
    column-gutter: 1.2em,
    row-gutter: 0.55em,
    ..card.numbers.map(((label, shown)) => [#aside(label) #h(1fr) #strong(shown)]),
  ))
  for (name, rest) in card.rolls { par(hanging-indent: 1em)[#strong(name) #rest] }
  if card.others.len() > 0 { par(card.others.join(", ")) }
  if card.habit != "" { par[#caps("In a fight", fill: accent) #card.habit] }
  if card.gear != "" { par[#caps("Gear", fill: accent) #card.gear] }
}

#show heading: set block(above: 0pt, below: 0.45em)
// Only a card that is taller than a page is split.
#for card in job.cards {
  layout(room => {
    let frame = block.with(width: room.width, inset: 3.5mm, radius: 2mm, stroke: pencil)
    frame(body(card), breakable: measure(frame(body(card))).height > room.height)
  })
  v(4mm, weak: true)
}
