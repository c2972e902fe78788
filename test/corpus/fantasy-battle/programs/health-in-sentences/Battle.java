import java.util.*;

class Creature {
    String name, species;
    int strength = 100, hitPoints = 25;

    Creature(String n, String s) { name = n; species = s; }

    int getDamage() {
        int total = 0;
        for (int i = 0; i < (species.equals("Balrog") ? 2 : 1); i++) {
            total += new Random().nextInt(hitPoints) + 1;
            if ((species.equals("Balrog") || species.equals("Cyberdemon")) && new Random().nextInt(20) == 0) total += 50;
        }
        if (species.equals("Elf") && new Random().nextInt(10) == 0) total *= 2;
        return total;
    }
}

public class Battle {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        List<Creature> all = new ArrayList<>();
        System.out.println("FANTASY BATTLE - last one alive wins!");
        System.out.print("Name of the next player (quit to stop): ");
        String n = kb.nextLine();
        while (!n.equalsIgnoreCase("quit")) {
            String s = null;
            while (s == null) {
                System.out.print("Species? (B)alrog, (C)yberdemon, (E)lf or (H)uman: ");
                switch (kb.nextLine().toUpperCase()) {
                    case "B": s = "Balrog"; break;
                    case "C": s = "Cyberdemon"; break;
                    case "E": s = "Elf"; break;
                    case "H": s = "Human"; break;
                }
            }
            Creature c = new Creature(n, s);
            all.add(c);
            System.out.println(n + " the " + s + " joins with " + c.strength + " health and " + c.hitPoints + " hit points.");
            System.out.print("Name of the next player (quit to stop): ");
            n = kb.nextLine();
        }
        int t = 0;
        while (all.size() > 1) {
            Creature p = all.get(t);
            System.out.print("\nIt's " + p.name + "'s turn. (A)ttack, (P)ass or (Q)uit? ");
            String a = kb.nextLine();
            if (a.equalsIgnoreCase("a")) {
                System.out.print("Who do you want to attack? ");
                String who = kb.nextLine();
                Creature v = null;
                for (Creature c : all) if (c.name.equals(who) && c != p) v = c;
                if (v == null) { System.out.println("You can't attack " + who); continue; }
                int d = p.getDamage();
                v.strength = d > v.strength ? 0 : v.strength - d;
                System.out.println(p.name + " hits " + v.name + " for " + d + " damage, leaving them with " + v.strength + " health.");
                if (v.strength == 0) {
                    System.out.println(p.name + " has slain " + v.name + "!");
                    if (all.indexOf(v) < t) t--;
                    all.remove(v);
                }
                t++;
            } else if (a.equalsIgnoreCase("p")) {
                System.out.println(p.name + " does nothing.");
                t++;
            } else if (a.equalsIgnoreCase("q")) {
                System.out.println(p.name + " runs away with " + p.strength + " health left.");
                all.remove(t);
            }
            if (t >= all.size()) t = 0;
        }
        for (Creature c : all) System.out.println("We have a winner!\nCongratulations " + c.name + ".");
    }
}
