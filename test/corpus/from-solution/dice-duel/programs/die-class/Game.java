import java.util.*;
class Die {
    Random r = new Random();
    int face;
    Die() { roll(); }
    void roll() { face = r.nextInt(6) + 1; }
}
public class Game {
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        Die[] d = {new Die(), new Die(), new Die(), new Die()};
        int p = 0, c = 0;
        System.out.println("=== DICE DUEL ===\nRoll 2 dice, first to 3 wins!");
        while (p != 3 && c != 3) {
            System.out.println("Hit enter");
            k.nextLine();
            for (Die x : d) x.roll();
            int pt = d[0].face + d[1].face, ct = d[2].face + d[3].face;
            System.out.println("Player: " + d[0].face + " + " + d[1].face + " = " + pt);
            System.out.println("CPU: " + d[2].face + " + " + d[3].face + " = " + ct);
            if (pt == ct) System.out.println("Draw");
            else if (pt > ct) { p++; System.out.println("Point to Player"); }
            else { c++; System.out.println("Point to CPU"); }
        }
        System.out.println((p > c ? "Player" : "CPU") + " is the champion! Player " + p + " CPU " + c);
    }
}
