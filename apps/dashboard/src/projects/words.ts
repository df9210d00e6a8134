import { dictionary } from '../language/dictionary.ts';

export const useWords = dictionary({
  atWork: ['{n} {n|objective|objectives} at work', '{n} {n|objetivo|objetivos} en marcha'],
  spentToday: ['{amount} tokens spent today', '{amount} tokens gastados hoy'],
  spentOfCap: ['{amount} of {cap} tokens spent today', '{amount} de {cap} tokens gastados hoy'],
  needsYou: ['Needs you', 'Te necesita'],
  waiting: ['{n} waiting', '{n} en espera'],
  noProjects: ['No teams yet', 'Aún no hay equipos'],
  noProjectsText: [
    'A team works in one of your projects, or in a folder of its own.',
    'Un equipo trabaja en uno de tus proyectos o en una carpeta propia.',
  ],
  createTeam: ['Create a team', 'Crear un equipo'],
  noTeams: ['This project has no team', 'Este proyecto no tiene equipos'],
  noTeamsText: [
    'Start from a template, and shape it in the editor.',
    'Empieza con una plantilla y ajústala en el editor.',
  ],
  giveToAgent: ['Use a single agent', 'Usar un solo agente'],
  noModel: [
    'No model is set up, so your own teams cannot work yet.',
    'No hay ningún modelo configurado, así que tus equipos aún no pueden trabajar.',
  ],
  chooseModel: ['Choose a model', 'Elegir un modelo'],
});
