import java.util.*;
public class Lab7 {
    static void display(List<Creature> l) {
        System.out.println("Current Players (" + l.size() + "):\n# | NAME | SPECIES | STRENGTH | HIT POINTS");
        int k = 1;
        for (Creature c : l) System.out.println(k++ + " | " + c.name + " | " + c.species + " | " + c.strength + " | " + c.hitPoints);
    }
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        List<Creature> l = new ArrayList<>();
        System.out.println("Welcome to the Fantasy Game\n1. Add the game players\n2. Players play in turn until only one is left\nGood Luck!\nFirst, let's add some players:");
        boolean more = true;
        while (more) {
            System.out.print("Enter player " + (l.size() + 1) + "'s name ('quit' when no more players): ");
            String n = s.next(), sp = null;
            more = !n.toLowerCase().equals("quit");
            while (more && sp == null) {
                System.out.print(n + ", which species are you?\nb/B: Balrog\nc/C: CyberDemon\ne/E: Elf\nh/H: Human\nSelect " + n + "'s species: ");
                char c = s.next().toUpperCase().charAt(0);
                sp = c == 'B' ? "Balrog" : c == 'C' ? "CyberDemon" : c == 'E' ? "Elf" : c == 'H' ? "Human" : null;
            }
            if (more) { Creature c = new Creature(); c.init(sp, n, Creature.between(8, 16), Creature.between(30, 90)); l.add(c); }
        }
        display(l);
        System.out.println("The Players are ready! Let the Battle begin!");
        int cur = 0, turn = 1;
        while (l.size() >= 2) {
            Creature c = l.get(cur);
            System.out.print("Turn " + turn + "\n" + c.name + ", select one of the following options:\na/A: Attack an opponent\np/P: Pass (go to the next player)\nq/Q: Quit the game\n" + c.name + ", make you selection: ");
            char ch = s.next().toUpperCase().charAt(0);
            if (ch == 'A') {
                int t = -1;
                do {
                    System.out.print("Which player are you attacking? ");
                    String w = s.next();
                    for (int i = 0; i < l.size(); i++) if (l.get(i).name.equals(w)) t = i;
                } while (t == -1 || t == cur);
                l.get(t).Damage(c.getDamage());
                if (l.get(t).isDead()) {
                    System.out.println("Sorry, " + l.remove(t).name + ", but you are dead. Thanks for playing! " + l.size() + " player(s) left.");
                    if (t < cur) cur--;
                }
            } else if (ch == 'Q') l.remove(cur--);
            else if (ch != 'P') continue;
            display(l);
            cur = (cur + 1) % l.size();
            turn++;
        }
        if (l.size() > 0) System.out.println(l.get(0).name + ", you are the only remaining player: You Won in " + (turn - 1) + " turns!");
    }
}
