import java.util.*;
public class Game {
    static ArrayList<Creature> a = new ArrayList<Creature>();
    static void print() {
        System.out.println("Current Players:");
        for (Creature c : a) System.out.println(c.getName() + " | " + c.getSpecies() + " | " + c.getStrength() + " | " + c.getHitPoints());
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String name = "";
        while (!name.equals("quit")) {
            System.out.print("Enter name (quit to stop): ");
            name = in.nextLine();
            String sp = "Human";
            if (!name.equals("quit")) {
                System.out.print("b/B: Balrog c/C: Cyberdemon e/E: Elf h/H: Human\nSelect species: ");
                String l = in.nextLine().toLowerCase();
                if (l.equals("b")) sp = "Balrog";
                if (l.equals("c")) sp = "Cyberdemon";
                if (l.equals("e")) sp = "Elf";
            }
            Creature c = new Creature();
            c.init(name, sp, 40 + (int) (Math.random() * 30), 14);
            a.add(c);
        }
        print();
        int i = 0;
        while (a.size() > 1) {
            if (i >= a.size()) i = 0;
            System.out.print("a/A: Attack p/P: Pass q/Q: Quit\n" + a.get(i).getName() + ", make your selection: ");
            String l = in.nextLine();
            if (l.equalsIgnoreCase("a")) {
                System.out.print("Which player are you attacking? ");
                String who = in.nextLine();
                for (int j = 0; j < a.size(); j++)
                    if (a.get(j).isNamed(who)) {
                        a.get(j).Damage(a.get(i).getDamage());
                        if (a.get(j).isDead()) { System.out.println(who + " is dead"); a.remove(j); }
                        break;
                    }
                print();
            } else if (l.equalsIgnoreCase("q")) {
                System.out.println("not done yet");
            }
            i++;
        }
        System.out.println("Game over");
    }
}
