#let words = json(bytes(sys.inputs.words))
// A square is 100 of the drawing's units, and at most 32 points.
#let unit = calc.min(0.32pt, 720pt / calc.max(..words.size))
#let width = calc.max(300pt, unit * words.size.first())

#set page(width: width + 24pt, height: auto, margin: 12pt, fill: rgb("fffdf9"))
#set text(11pt, fill: rgb("231f1a"))
#set block(spacing: 8pt)

#text(14pt, strong(words.title)) #h(1fr) #text(fill: luma(85), words.scale)

#align(center, image(bytes(sys.inputs.svg), format: "svg", width: unit * words.size.first()))

#grid(
  columns: (1fr,) * calc.floor(width / 150pt),
  gutter: 6pt,
  ..words.key.map(((mark, name, colour)) => grid(
    columns: (22pt, 1fr),
    gutter: 5pt,
    align: horizon,
    box(width: 100%, inset: (y: 3pt), radius: 6pt, fill: rgb(colour), align(center, text(9pt, fill: white, strong(mark)))),
    name,
  )),
)
