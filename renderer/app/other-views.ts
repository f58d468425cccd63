// All that the map does not need. It is a bundle of its own, which is loaded once the first frame has been painted.
export { HomeView as home } from '../home/HomeView.tsx';
export { JournalView as journal } from '../journal/JournalView.tsx';
export { LibraryView as library } from '../library/LibraryView.tsx';
export { HavenView as haven } from '../party/HavenView.tsx';
export { PartyView as party } from '../party/PartyView.tsx';
export { PostsView as posts } from '../posts/PostsView.tsx';
export { RosterView as roster } from '../roster/RosterView.tsx';
export { RulesView as rules } from '../rulings/RulesView.tsx';
export { SideNotes as notes } from '../side-notes/SideNotes.tsx';
export { TimelineView as timeline } from '../timeline/TimelineView.tsx';
export { Dialogs as dialogs } from './Dialogs.tsx';
