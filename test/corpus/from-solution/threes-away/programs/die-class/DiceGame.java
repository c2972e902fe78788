import java.util.*;

class Die {
    static Random gen = new Random();
    int face;
    boolean held;
    Die() { roll(); }
    void roll() { if (!held) face = 1 + gen.nextInt(6); }
    int points() { return face == 3 ? 0 : face; }
    public String toString() { return face + (held ? " (held)" : ""); }
}

public class DiceGame {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Die[] cup = {new Die(), new Die(), new Die(), new Die()};
        int rolls = 0, holding = 0, total = 0;
        while (rolls < 3 && holding < 4) {
            for (Die d : cup) d.roll();
            rolls++;
            System.out.println("Your dice are " + Arrays.toString(cup));
            if (rolls == 3) break;
            for (int i = 0; i < 4; i++) {
                if (cup[i].held) continue;
                System.out.println("Would you like to hold dice #" + (i + 1) + "?");
                if (kb.nextLine().equalsIgnoreCase("y")) { cup[i].held = true; holding++; }
            }
        }
        for (Die d : cup) total += d.points();
        System.out.println((total <= 8 ? "You won" : "You lost") + " with " + total + " points.");
    }
}
