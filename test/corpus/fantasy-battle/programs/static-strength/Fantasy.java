import java.util.ArrayList;
import java.util.Scanner;

public class Fantasy {
    static ArrayList<Creature> all = new ArrayList<>();

    static String read() {
        return scan.nextLine().trim();
    }
    static Scanner scan = new Scanner(System.in);

    static void stats() {
        System.out.println("NAME      SPECIES     STRENGTH  HIT POINTS");
        System.out.println("------------------------------------------");
        for (Creature c : all)
            System.out.printf("%-9s %-11s %-9d %d\n", c.getName(), c.getSpecies(), c.getStrength(), c.getHitPoints());
    }

    public static void main(String[] args) {
        System.out.println("Welcome to the Fantasy Game!!");
        System.out.print("Enter a name (type quit when done): ");
        String name = read();
        while (!name.equalsIgnoreCase("quit")) {
            System.out.print("What species is " + name + "? b = Balrog, c = Cyberdemon, e = Elf, h = Human: ");
            String s = read().toUpperCase();
            for (String kind : new String[] {"Balrog", "Cyberdemon", "Elf", "Human"})
                if (kind.charAt(0) == s.charAt(0))
                    all.add(new Creature(name, kind, (int) (Math.random() * 60) + 50, (int) (Math.random() * 10) + 10));
            System.out.print("Enter a name (type quit when done): ");
            name = read();
        }
        stats();
        int t = 0;
        while (all.size() > 1) {
            Creature up = all.get(t);
            System.out.print(up.getName() + " it is your turn. a = attack, p = pass, q = quit: ");
            String s = read();
            if (s.equalsIgnoreCase("q")) {
                System.out.println("Goodbye");
                return;
            }
            if (s.equalsIgnoreCase("a")) {
                System.out.print("Attack who? ");
                String who = read();
                Creature hit = null;
                for (Creature c : all)
                    if (c.isNamed(who) && c != up) hit = c;
                if (hit == null) {
                    System.out.println("Not a player");
                    continue;
                }
                hit.Damage(up.getDamage());
                if (hit.isDead()) {
                    System.out.println(hit.getName() + " died!");
                    all.remove(hit);
                }
                stats();
            }
            t = (all.indexOf(up) + 1) % all.size();
        }
        if (all.size() == 1)
            System.out.println("Congratulations " + all.get(0).getName() + ", you won!");
    }
}
