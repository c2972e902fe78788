import java.util.*;

public class CreatureGame {
    static void show(List<Creature> cs) {
        System.out.printf("Current Players:%n%12s | %10s | %8s | %10s%n", "NAME", "SPECIES", "STRENGTH", "HIT POINTS");
        cs.forEach(System.out::println);
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        List<Creature> cs = new ArrayList<>();
        String[] types = {"Balrog", "Cyberdemon", "Elf", "Human"};
        while (true) {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String n = scan.nextLine();
            if (n.equalsIgnoreCase("quit")) break;
            Creature c = new Creature();
            while (c.getSpecies().equals("")) {
                for (String t : types) System.out.println("  " + t.toLowerCase().charAt(0) + "/" + t.charAt(0) + ": " + t);
                System.out.print("Select " + n + "'s species: ");
                String l = scan.nextLine();
                for (String t : types)
                    if (t.substring(0, 1).equalsIgnoreCase(l)) c.init(n, t, 40 + (int) (Math.random() * 80), 10 + (int) (Math.random() * 6));
            }
            cs.add(c);
        }
        show(cs);
        int turn = 0;
        while (cs.size() > 1) {
            Creature c = cs.get(turn);
            System.out.print(c.getName() + ", select one of the following options:\n  a/A: Attack an opponent\n  p/P: Pass\n  q/Q: Quit the game\n> ");
            String l = scan.nextLine().toLowerCase();
            if (l.equals("a")) {
                boolean found = false;
                while (!found) {
                    System.out.print("Which player are you attacking? ");
                    String n = scan.nextLine();
                    for (Creature o : cs) if (!found && o != c && o.isNamed(n)) { o.Damage(c.getDamage()); found = true; }
                }
            } else if (l.equals("q")) c.setStrength(0);
            else if (!l.equals("p")) continue;
            show(cs);
            for (int i = cs.size() - 1; i >= 0; i--) {
                if (cs.get(i).isDead()) {
                    System.out.println("Sorry, " + cs.remove(i).getName() + ", but you are dead. Thanks for playing!");
                    if (i <= turn) turn--;
                }
            }
            turn = (turn + 1) % cs.size();
        }
        if (cs.size() > 0) System.out.println("The winner is:\n" + cs.get(0));
    }
}
