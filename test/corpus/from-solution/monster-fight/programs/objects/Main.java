import java.util.*;
class Fighter {
    String name; int hp, lo, hi;
    Fighter(String n, int h, int l, int u) { name = n; hp = h; lo = l; hi = u; }
    void hit(Fighter o) {
        int d = new Random().nextInt(hi - lo + 1) + lo;
        o.hp = Math.max(0, o.hp - d);
        System.out.println(name + " deals " + d + " damage to " + o.name);
    }
}
public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Fighter p = new Fighter("Hero", 50, 6, 12), m = new Fighter("Troll", 40, 4, 10);
        for (int r = 1; p.hp > 0 && m.hp > 0; r++) {
            System.out.printf("Round %d | Hero %d/50 | Troll %d/40%n[1]attack [2]heal [3]flee > ", r, p.hp, m.hp);
            switch (s.nextInt()) {
                case 1: p.hit(m); break;
                case 2: p.hp = Math.min(p.hp + 10, 50); System.out.println("Hero heals"); break;
                default: System.out.println("Hero escapes"); return;
            }
            if (m.hp > 0) m.hit(p);
        }
        System.out.println(p.hp > 0 ? "Hero wins!" : "Hero is dead.");
    }
}
