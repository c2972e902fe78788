import java.util.*;
public class RolePlay {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        ArrayList<Creature> party = new ArrayList<>();
        System.out.print("Player name (type 'done' to finish): ");
        for (String n = in.next(); !n.equalsIgnoreCase("done"); n = in.next()) {
            String kind = null;
            while (kind == null) {
                System.out.print("Type your species (Balrog, Cyberdemon, Elf or Human): ");
                String s = in.next().toUpperCase();
                for (String k : "BALROG CYBERDEMON ELF HUMAN".split(" ")) if (k.startsWith(s)) kind = k;
            }
            party.add(new Creature(45 + (int) (Math.random() * 30), 12 + (int) (Math.random() * 9), kind, n));
            System.out.print("Player name (type 'done' to finish): ");
        }
        for (Creature c : party) c.card();
        while (party.size() > 1) {
            Creature me = party.get(0);
            System.out.print(me.getName() + ": attack, pass or quit? ");
            char c = in.next().toLowerCase().charAt(0);
            if (c == 'q') { party.remove(0); System.out.println(me.getName() + " runs away!"); continue; }
            if (c == 'a') {
                System.out.print("Target: ");
                String w = in.next();
                int t = party.size() - 1;
                while (t > 0 && !party.get(t).getName().equals(w)) t--;
                if (t == 0) { System.out.println("Bad target."); continue; }
                me.attack(party.get(t));
                if (party.get(t).isDead()) party.remove(t);
            } else if (c != 'p') continue;
            Collections.rotate(party, -1);
        }
        if (party.size() == 1) { System.out.println(party.get(0).getName() + " is the last one standing!"); party.get(0).card(); }
    }
}
