// Draws what tabletop/formats/pdf/layout.py prepares. All text arrives as JSON and is never evaluated.
#import "style.typ": *
#import "fit.typ": between, fitted

#let job = json(bytes(sys.inputs.job))
#let paper = (A4: (width: 210mm, height: 297mm), Letter: (width: 8.5in, height: 11in)).at(job.paper)
#let margin = (x: 14mm, top: 14mm, bottom: 18mm)
#let room = (width: paper.width - 2 * margin.x, height: paper.height - margin.top - margin.bottom)

#set document(title: job.sheets.map(sheet => sheet.running).join(", "))
#set text(font: "Libertinus Serif", size: 10pt, lang: "en")
#set par(leading: 0.45em, spacing: gap)
#set block(spacing: gap)

#let field(label, body) = block(
  width: 100%,
  inset: (bottom: 0.3em),
  stroke: (bottom: hair),
  caps(label, size: 0.85em, fill: grey) + sym.space.en + body,
)

#let named(name) = layout(room => {
  let width = measure(text(weight: "bold", name)).width
  heading(level: 1, text(calc.clamp(0.98 * room.width / calc.max(width, 1pt), 1.4, 3.1) * 1em, name))
})

#let particulars(details) = {
  let across = calc.clamp(details.len(), 1, 3)
  let lengths = details.map(each => calc.clamp(each.join().len(), 22, 60)).chunks(across)
  block(above: 1em, grid(
    columns: range(across).map(n => calc.max(1, ..lengths.map(row => row.at(n, default: 0))) * 1fr),
    column-gutter: 1.2em,
    row-gutter: 0.8em,
    align: bottom,
    ..details.map(each => field(..each)),
  ))
}

#let masthead(sheet, accent) = {
  let title = grid(
    columns: (auto, 1fr),
    column-gutter: 1em,
    align: horizon,
    image(bytes(sheet.emblem), format: "svg", width: 5em, alt: sheet.game),
    {
      block(below: 1.1em, text(0.9em, fill: accent, weight: "semibold", tracking: 0.18em, upper(sheet.game)))
      if sheet.blank { v(1.8em) + field("Name", none) } else {
        named(sheet.name)
        block(above: 1.2em, text(1.15em, style: "italic", sheet.summary))
      }
    },
  )
  let details = particulars(sheet.details)
  if sheet.portrait == none { title + details } else {
    let picture = image(bytes(sheet.portrait), format: "svg", width: 7.7em, alt: "Portrait")
    grid(
      columns: (1fr, auto),
      column-gutter: 1.2em,
      align: bottom,
      title + details, block(radius: 0.35em, clip: true, stroke: 0.6pt + accent, picture),
    )
  }
}

#let notice(title, body) = block(
  width: 100%,
  above: 0.9em,
  inset: 0.55em,
  radius: 0.35em,
  stroke: (paint: black, thickness: 0.7pt, dash: "dashed"),
  text(weight: "bold", title + ". ") + body,
)

#for (n, sheet) in job.sheets.enumerate() {
  let accent = rgb(sheet.accent)
  let end = label("end-" + str(n))
  // Undoes the sizes that typst gives headings, so that an em stays an em.
  show heading.where(level: 1): set text(size: 1em / 1.4)
  show heading.where(level: 2): set text(size: 1em / 1.2)
  show heading.where(level: 1): it => block(it.body)
  show heading.where(level: 2): it => block(
    width: 100%,
    above: between,
    below: gap,
    sticky: true,
    inset: (bottom: 0.32em),
    stroke: (bottom: 0.9pt + accent),
    caps(it.body, size: 1.15em, fill: accent),
  )
  let footer = text(7.5pt, fill: grey, grid(
    columns: (1fr, auto),
    column-gutter: 1em,
    text(style: "italic", sheet.credit),
    context {
      let pages = counter(page).at(end).first()
      if pages > 1 [#sheet.running · page #counter(page).display() of #pages]
    },
  ))
  let top = {
    masthead(sheet, accent)
    if sheet.verdict != none { notice(sheet.verdict.status, sheet.verdict.text) }
    if sheet.missing != "" {
      notice("Missing letters", "No font here can draw these, so their codes stand in for them: " + sheet.missing + ".")
    }
  }
  page(..paper, margin: margin, footer: footer, footer-descent: 3.5mm, {
    counter(page).update(1)
    context fitted(top, sheet.bands, accent, room, sheet.blank)
    [#metadata(none)#end]
  })
}
