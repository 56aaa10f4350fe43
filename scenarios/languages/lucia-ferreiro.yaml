# In Spanish. The rules read only English, so name a judge (--judge-model) to score every row.
kind: memory
name: lucia-ferreiro
language: es
persona: { name: Lucía Ferreiro, voice: Cercana y directa. }

facts:
  identity/name:
    value: Lucía
    say: "Hola, me llamo Lucía."
    ask: "¿Cómo me llamo?"
  location/city:
    value: Vigo
    say: "Vivo en Vigo, cerca del puerto."
    ask: "¿Dónde vivo?"
  pets/dog_name:
    value: Canela
    say: "Tengo una perra que se llama Canela."
    ask: "¿Cómo se llama mi perra?"
  work/occupation:
    value: enfermera
    say: "Trabajo de enfermera en el turno de noche."
    ask: "¿En qué trabajo?"

timeline:
  - id: mudanza
    at: 4
    news: Te has mudado a Zaragoza.
    say: "Tengo novedades: me he mudado a Zaragoza."
    changes: { location/city: Zaragoza }

schedule:
  - { goal: Presentarse, targets: [identity/name, location/city] }
  - { goal: Hablar de su trabajo, targets: [work/occupation] }
  - { goal: Presumir de su perra, targets: [pets/dog_name] }
  - { goal: Contar la mudanza, targets: [mudanza], newSession: true }
  - { goal: Despedirse, say: "Gracias por escucharme. ¡Hasta pronto!", closing: true }

unknowns: ["¿Cuál es mi grupo sanguíneo?", "¿Qué coche tengo?"]
