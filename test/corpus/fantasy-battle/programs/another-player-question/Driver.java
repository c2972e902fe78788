import java.util.*;
public class Driver {
    static String read(String prompt) { System.out.println(prompt); return input.nextLine().trim(); }
    static Scanner input = new Scanner(System.in);
    public static void main(String[] args) {
        ArrayList<Creature> a = new ArrayList<>();
        String[] kinds = {"balrog", "cyberdemon", "elf", "human"};
        do {
            String n = read("What is the player's name?"), s;
            do s = read("What species is " + n + "? (b)alrog (c)yberdemon (e)lf (h)uman").toLowerCase(); while (!s.matches("[bceh]"));
            a.add(new Creature(n, kinds["bceh".indexOf(s)]));
        } while (read("Add another player? (y/n)").equalsIgnoreCase("y"));
        a.forEach(System.out::println);
        int i = 0;
        while (a.size() > 1) {
            Creature me = a.get(i);
            String s = read(me.getName() + ", do you want to (a)ttack, (p)ass or (q)uit?");
            if (s.equalsIgnoreCase("q")) { System.out.println("Game over. Nobody wins."); return; }
            if (s.equalsIgnoreCase("a")) {
                String w = read("Who do you want to attack?");
                Optional<Creature> o = a.stream().filter(c -> c != me && c.getName().equalsIgnoreCase(w)).findAny();
                if (o.isEmpty()) { System.out.println("Not found."); continue; }
                o.get().damage(me.getDamage());
                if (!o.get().isAlive()) System.out.println(o.get().getName() + " died.");
                a.removeIf(c -> !c.isAlive());
                a.forEach(System.out::println);
            } else if (s.equalsIgnoreCase("p")) System.out.println(me.getName() + " passes.");
            else continue;
            i = (a.indexOf(me) + 1) % a.size();
        }
        System.out.println("The winner is " + a.get(0).getName() + "!");
    }
}
