import java.util.Scanner;

class Creature {
    private String name = "", species = "";
    private int strength = 0, hitPoints = 0;

    public void init(String a, String b, int c, int d) { name = a; species = b; strength = c; hitPoints = d; }
    public String getName() { return name; }
    public String getSpecies() { return species; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public boolean isDead() { return strength <= 0; }
    public void Damage(int x) { strength = strength - x; if (strength < 0) strength = 0; }
    public int getDamage() {
        int dmg = (int) (Math.random() * hitPoints + 1);
        int chance = (int) (Math.random() * 100 + 1);
        if (species.equals("Elf") && chance <= 10) dmg = dmg + dmg;
        if (species.equals("Cyberdemon") && chance <= 5) dmg = dmg + 50;
        if (species.equals("Balrog")) {
            if (chance <= 5) dmg = dmg + 50;
            dmg = dmg + (int) (Math.random() * hitPoints + 1);
        }
        System.out.println("Damage: " + dmg);
        return dmg;
    }
}

public class Game {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Creature[] p = new Creature[1000];
        int count = 0;
        while (count < p.length) {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String name = sc.next();
            if (name.equalsIgnoreCase("quit")) break;
            p[count] = new Creature();
            while (p[count].isDead()) {
                System.out.print("b/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human\nSelect species: ");
                String s = sc.next();
                if (s.equalsIgnoreCase("b")) p[count].init(name, "Balrog", 82, 15);
                if (s.equalsIgnoreCase("c")) p[count].init(name, "Cyberdemon", 61, 13);
                if (s.equalsIgnoreCase("e")) p[count].init(name, "Elf", 43, 11);
                if (s.equalsIgnoreCase("h")) p[count].init(name, "Human", 109, 11);
            }
            count++;
        }
        int alive = count, round = 1;
        while (alive > 1) {
            System.out.println("\n===== ROUND " + round++ + " (" + alive + " players left) =====");
            for (int i = 0; i < count; i++)
                if (!p[i].isDead())
                    System.out.println(p[i].getName() + " | " + p[i].getSpecies() + " | " + p[i].getStrength() + " | " + p[i].getHitPoints());
            for (int i = 0; i < count && alive > 1; i++) {
                if (p[i].isDead()) continue;
                System.out.print("a/A: Attack\np/P: Pass\nq/Q: Quit\n" + p[i].getName() + ", make your selection: ");
                String s = sc.next();
                if (s.equalsIgnoreCase("a")) {
                    System.out.print("Which player are you attacking? ");
                    String who = sc.next();
                    int k = 0;
                    while (k < count && (k == i || p[k].isDead() || !p[k].getName().equals(who))) k++;
                    if (k == count) { System.out.println("Not a valid opponent"); i--; continue; }
                    p[k].Damage(p[i].getDamage());
                    if (p[k].isDead()) { System.out.println(who + " is out of the game."); alive--; }
                } else if (s.equalsIgnoreCase("q")) {
                    p[i].Damage(p[i].getStrength());
                    System.out.println(p[i].getName() + " is out of the game.");
                    alive--;
                } else if (!s.equalsIgnoreCase("p")) i--;
            }
        }
        for (int i = 0; i < count; i++) if (!p[i].isDead()) System.out.println(p[i].getName() + " is the last one standing!");
    }
}
