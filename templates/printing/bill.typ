// Draws what tabletop/formats/bills.py prepares. All text arrives as JSON and is never evaluated.
#import "style.typ": *

#let job = json(bytes(sys.inputs.job))
#let accent = rgb(job.accent)

#set document(title: job.title)
#set page(
  paper: (A4: "a4", Letter: "us-letter").at(job.paper),
  margin: 24mm,
  background: rect(width: 100% - 24mm, height: 100% - 24mm, stroke: 1.2pt + accent, inset: 1.5mm,
    rect(width: 100%, height: 100%, stroke: 0.4pt + accent)),
)
#set text(font: "Libertinus Serif", size: 11pt, lang: "en")
#set par(leading: 0.45em, spacing: 0.6em)
#set align(center)

#image(bytes(job.emblem), format: "svg", width: 20mm)
#caps(job.campaign, fill: grey)
#heading(level: 1, caps(job.title, size: 30pt, fill: accent))

#let side(each) = [
  #text(16pt, weight: if each.won { "bold" } else { "regular" }, each.names)

  #text(fill: grey, each.odds)

  #emph(each.result)
]

#for bout in job.bouts {
  block(width: 100%, above: 1.6em, stroke: (top: hair), inset: (top: 1em), breakable: bout.sides.len() > 4)[
    #caps(numbering("I", bout.number), fill: accent, weight: "bold") #h(0.5em) #aside(bout.stakes)

    #if bout.sides.len() == 2 {
      grid(columns: (1fr, auto, 1fr), gutter: 1em, side(bout.sides.first()), pad(top: 0.3em, emph[against]), side(bout.sides.last()))
    } else {
      bout.sides.map(side).join(par(emph[against]))
    }
  ]
}
