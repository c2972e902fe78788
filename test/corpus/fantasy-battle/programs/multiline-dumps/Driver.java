import java.util.*;

class Creature {
    private String name, species;
    private int strength, hitPoints;

    public Creature(String n, String s, int st, int h) { name = n; species = s; strength = st; hitPoints = h; }
    public String getName() { return name; }
    public int getStrength() { return strength; }
    public void Damage(int d) { if (d > strength) strength = 0; else strength -= d; }
    public int getDamage() {
        Random r = new Random();
        int d = r.nextInt(hitPoints) + 1;
        if (species.equals("Cyberdemon") || species.equals("Balrog"))
            if (r.nextInt(100) >= 95) { System.out.println("DEMONIC ATTACK +50"); d += 50; }
        if (species.equals("Elf"))
            if (r.nextInt(100) >= 90) { System.out.println("MAGIC ATTACK x2"); d *= 2; }
        if (species.equals("Balrog")) d += r.nextInt(hitPoints) + 1;
        return d;
    }
    public String toString() { return "Name:" + name + "\nSpecies:" + species + "\nStrength:" + strength + "\nHit Points:" + hitPoints + "\n"; }
}

public class Driver {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Vector<Creature> v = new Vector<>();
        boolean more = true;
        while (more) {
            System.out.println("Enter a name(quit to finish)");
            String name = keyboard.next();
            if (name.equalsIgnoreCase("quit")) more = false;
            else {
                String sp = "";
                while (sp.isEmpty()) {
                    System.out.println(name + "what species are you?b=Balrog c=Cyberdemon e=Elf h=Human");
                    switch (keyboard.next().charAt(0)) {
                        case 'b': case 'B': sp = "Balrog"; break;
                        case 'c': case 'C': sp = "Cyberdemon"; break;
                        case 'e': case 'E': sp = "Elf"; break;
                        case 'h': case 'H': sp = "Human"; break;
                    }
                }
                v.add(new Creature(name, sp, 1000, (int) (Math.random() * 100) + 1));
            }
        }
        for (Creature c : v) System.out.println(c);
        int x = 0;
        while (v.size() > 1) {
            if (x >= v.size()) x = 0;
            Creature me = v.get(x);
            System.out.println(me.getName() + "select an option:a=attack p=pass q=quit");
            switch (keyboard.next().charAt(0)) {
                case 'a': case 'A':
                    System.out.println("Who are you attacking?");
                    String who = keyboard.next();
                    for (int j = 0; j < v.size(); j++) {
                        Creature o = v.get(j);
                        if (o == me || !o.getName().equals(who)) continue;
                        int d = me.getDamage();
                        o.Damage(d);
                        System.out.println(me.getName() + "did" + d + "damage to" + who);
                        if (o.getStrength() == 0) { System.out.println(who + "is dead"); v.remove(j); }
                        for (Creature c : v) System.out.println(c);
                        x = v.indexOf(me) + 1;
                        break;
                    }
                    break;
                case 'p': case 'P': x++; break;
                case 'q': case 'Q': System.out.println("Bye" + me.getName()); v.remove(x); break;
            }
        }
        if (v.size() == 1) System.out.println("The winner is" + v.get(0));
    }
}
