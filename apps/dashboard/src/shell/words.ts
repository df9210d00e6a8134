import { dictionary } from '../language/dictionary.ts';

export const useWords = dictionary({
  skip: ['Skip to the content', 'Saltar al contenido'],
  sections: ['Sections', 'Secciones'],
  trail: ['You are here', 'Estás aquí'],
  plusTeam: ['+ team', '+ equipo'],
  inbox: ['Inbox', 'Bandeja'],
  inboxCount: ['Inbox, {n} waiting', 'Bandeja, {n} en espera'],
  preferences: ['Preferences', 'Preferencias'],
  language: ['Language', 'Idioma'],
  en: ['English', 'English'],
  es: ['Español', 'Español'],
  theme: ['Theme', 'Tema'],
  system: ['System theme', 'Tema del sistema'],
  light: ['Light', 'Claro'],
  dark: ['Dark', 'Oscuro'],
  signOut: ['Sign out', 'Cerrar sesión'],
  stillSignedIn: [
    'Signing out failed. Try again before you leave this browser.',
    'No se pudo cerrar la sesión. Vuelve a intentarlo antes de dejar este navegador.',
  ],
  signedOut: ['This browser is signed out', 'Este navegador no tiene sesión'],
  signIn: [
    'Open the link that “lampson up” prints, or get a new one with “lampson person pair”.',
    'Abre el enlace que muestra «lampson up», o pide uno nuevo con «lampson person pair».',
  ],
  reconnecting: [
    'Reconnecting… What you see may be out of date.',
    'Reconectando… Lo que ves puede estar desactualizado.',
  ],
  notFound: ['There is no such page', 'Esta página no existe'],
  noProject: ['There is no project “{name}”', 'No existe el proyecto «{name}»'],
  twins: ['Several projects are called “{name}”', 'Hay varios proyectos llamados «{name}»'],
  goHome: ['See all projects', 'Ver todos los proyectos'],
  crashed: ['This page could not be shown', 'No se pudo mostrar esta página'],
  reload: ['Reload', 'Recargar'],
});
