import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class Main {
    static Scanner input = new Scanner(System.in);

    public static void main(String[] args) {
        ArrayList<Creature> list = new ArrayList<Creature>();
        for (;;) {
            System.out.println("Player " + (list.size() + 1) + ", enter your name or quit if everyone is in:");
            String name = input.next();
            if (name.toLowerCase().equals("quit")) break;
            char k;
            do {
                System.out.println("Pick a species\nb - Balrog\nc - Cyberdemon\ne - Elf\nh - Human");
                k = Character.toLowerCase(input.next().charAt(0));
            } while (k != 'b' && k != 'c' && k != 'e' && k != 'h');
            list.add(new Creature(name, k == 'b' ? "Balrog" : k == 'c' ? "Cyberdemon" : k == 'e' ? "Elf" : "Human",
                    50 + Creature.r.nextInt(51), 10 + Creature.r.nextInt(21)));
        }
        for (int i = 0; list.size() > 1; i = (i + 1) % list.size()) {
            Creature cur = list.get(i);
            System.out.println("\nName\tSpecies\tStr\tHP");
            for (Creature c : list) System.out.println(c);
            char m;
            do {
                System.out.println(cur.getName() + " choose: a - attack, p - pass, q - quit");
                m = Character.toLowerCase(input.next().charAt(0));
            } while (m != 'a' && m != 'p' && m != 'q');
            if (m == 'q') {
                list.remove(i--);
            } else if (m == 'a') {
                ArrayList<Creature> others = new ArrayList<Creature>(list);
                others.remove(cur);
                for (int j = 0; j < others.size(); j++) System.out.println(j + ") " + others.get(j).getName());
                int n = -1;
                while (n < 0 || n >= others.size()) {
                    System.out.println("Enter the number of your target:");
                    if (input.hasNextInt()) n = input.nextInt(); else input.next();
                }
                Creature target = others.get(n);
                target.damage(cur.getDamage());
                if (target.isDead()) {
                    System.out.println("RIP " + target.getName());
                    list.remove(target);
                    i = list.indexOf(cur);
                }
            }
        }
        if (list.size() == 1) System.out.println("Winner: " + list.get(0));
    }
}

class Creature {
    static Random r = new Random();
    private String name, species;
    private int strength, hitPoints;

    Creature(String name, String species, int strength, int hitPoints) {
        this.name = name; this.species = species; this.strength = strength; this.hitPoints = hitPoints;
    }
    public String getName() { return name; }
    public boolean isDead() { return strength == 0; }
    public void damage(int d) { strength -= Math.min(d, strength); }
    private int roll() { return 1 + r.nextInt(hitPoints); }
    private int demonRoll() { return roll() + (r.nextInt(100) < 5 ? 50 : 0); }
    public int getDamage() {
        switch (species) {
            case "Balrog": return demonRoll() + demonRoll();
            case "Cyberdemon": return demonRoll();
            case "Elf": return roll() * (r.nextInt(100) < 10 ? 2 : 1);
            default: return roll();
        }
    }
    public String toString() { return name + "\t" + species + "\t" + strength + "\t" + hitPoints; }
}
