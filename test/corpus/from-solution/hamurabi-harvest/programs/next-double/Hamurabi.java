import java.util.*;
public class Hamurabi {
    static Scanner in = new Scanner(System.in);
    static int grain = 600, people = 20;
    static int spend(String what) {
        while (true) {
            System.out.print("Bushels to " + what + ": ");
            int n = in.nextInt();
            if (n <= grain) { grain -= n; return n; }
            System.out.println("Not enough grain.");
        }
    }
    public static void main(String[] args) {
        Random r = new Random();
        for (int y = 1; y <= 4 && people > 0; y++) {
            System.out.println("Year " + y + ": " + people + " people, " + grain + " bushels");
            int dead = people - spend("feed") / 10, seed = spend("plant"), k = r.nextInt(5) + 1;
            System.out.println("Yield " + k + " per bushel: harvested " + k * seed + ".");
            grain += k * seed;
            if (r.nextDouble() < 0.25) { System.out.println("Rats ate " + grain / 10 + " bushels."); grain -= grain / 10; }
            if (dead > 0) { System.out.println(dead + " people starved."); people -= dead; }
            else { int n = 1 + r.nextInt(3); System.out.println(n + " people arrived."); people += n; }
        }
        if (people == 0) System.out.println("Nobody is left.");
        System.out.println("Final: " + people + " people, " + grain + " bushels");
    }
}
