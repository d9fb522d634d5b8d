// Draws what tabletop/formats/pdf/book.py prepares. All text arrives as JSON and is never evaluated.
#import "style.typ": *
#import "notes.typ": paragraph

#let job = json(bytes(sys.inputs.job))
#let accent = rgb(job.accent)
#let side = 3.1em

#set document(title: job.title)
#set page(paper: (A4: "a4", Letter: "us-letter").at(job.paper), margin: (x: 28mm, top: 26mm, bottom: 28mm))
#set text(font: "Libertinus Serif", size: 11pt, lang: "en")
#set par(leading: 0.55em, spacing: gap)
#set block(spacing: gap)
#show heading: it => block(below: 0.6em, text(1.45em, fill: accent, it.body))

#let picture(id, ..size) = block(radius: 0.35em, clip: true, image(bytes(job.images.at(id)), format: "svg", ..size))

// As wide as the text, unless it would then be too tall or blurred.
#let illustration(id, tallest: 110mm) = layout(room => {
  let (width, height) = job.sizes.at(id)
  picture(id, width: calc.min(room.width, tallest * width / height, width * 0.75pt))
})

#let passage(it) = {
  let body = {
    block(sticky: true, below: 0.6em, text(weight: "bold", fill: accent, it.name) + h(0.6em) + aside(it.note))
    if it.quoted != "" { block(inset: (left: 0.8em), outset: (y: 0.25em), stroke: (left: 1pt + luma(175)), aside(it.quoted)) }
    for each in it.writing { paragraph(each, accent) }
    if it.working != () {
      block(above: 0.7em, width: 100%, inset: 0.55em, radius: 0.35em, fill: accent.lighten(93%), text(0.88em, it.working.join(linebreak())))
    }
    for each in it.pictures {
      block(above: 0.8em, breakable: false, illustration(each.id) + if each.caption != "" { emph(aside(each.caption)) })
    }
  }
  let face = if it.portrait in job.images { picture(it.portrait, width: side) }
  // A short passage stays on one page with its portrait.
  let short = it.writing.map(each => each.at("runs", default: ()).map(run => run.text.len())).flatten().sum(default: 0) < 400
  let whole = short and it.writing.len() + it.working.len() < 8 and it.pictures == ()
  block(above: 1.5em, breakable: not whole, grid(columns: (side, 1fr), column-gutter: 0.9em, face, body))
}

#align(center, {
  v(1fr)
  if "banner" in job.images { illustration("banner", tallest: 80mm) } else { image(bytes(job.emblem), format: "svg", width: 8em) }
  block(above: 2.5em, below: 1.4em, text(2.6em, weight: "bold", job.title))
  caps(job.note, size: 1.15em, fill: accent)
})
#pad(x: 12mm, top: 2em, for each in job.pitch { paragraph(each, accent) })
#v(2fr)

#set page(footer: context text(9pt, fill: grey, grid(columns: (1fr, auto), emph(job.title), counter(page).display())))
#if job.chapters.len() > 1 { outline(title: "Contents") }
#for chapter in job.chapters {
  pagebreak(weak: true)
  heading(chapter.title)
  if chapter.note != "" { emph(aside(chapter.note)) }
  for each in chapter.passages { passage(each) }
}
