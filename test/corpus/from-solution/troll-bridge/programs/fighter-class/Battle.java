import java.util.*;
class Fighter {
    static Random rand = new Random();
    String name; int hp, max, lo, hi;
    Fighter(String n, int h, int l, int u) { name = n; hp = h; max = h; lo = l; hi = u; }
    void attack(Fighter o) {
        int d = rand.nextInt(hi - lo + 1) + lo;
        o.hp = Math.max(0, o.hp - d);
        System.out.println(name + " attacks " + o.name + " for " + d + " damage.");
    }
    boolean alive() { return hp > 0; }
    public String toString() { return name + ": " + hp + "/" + max + " HP"; }
}
public class Battle {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Fighter hero = new Fighter("Hero", 20, 4, 9), troll = new Fighter("Troll", 24, 2, 7);
        int potions = 2, turn = 0;
        boolean fled = false;
        while (hero.alive() && troll.alive()) {
            turn++;
            System.out.println("---------- Turn " + turn + " ----------");
            System.out.println(hero + "\n" + troll);
            System.out.print("[1] Attack [2] Potion [3] Flee : ");
            switch (in.nextInt()) {
                case 1: hero.attack(troll); break;
                case 2:
                    if (potions == 0) System.out.println("Out of potions!");
                    else { potions--; hero.hp = Math.min(hero.max, hero.hp + 8); System.out.println("Hero drinks a potion. " + potions + " left."); }
                    break;
                case 3:
                    fled = Fighter.rand.nextBoolean();
                    if (!fled) System.out.println("Escape failed!");
            }
            if (fled) break;
            if (troll.alive()) troll.attack(hero);
        }
        System.out.println(fled ? "Hero escaped!" : hero.alive() ? "Hero wins!" : "Hero has been defeated!");
        System.out.println("Total turns: " + turn);
    }
}
