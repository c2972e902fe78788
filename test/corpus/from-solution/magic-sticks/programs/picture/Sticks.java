import java.util.*;
public class Sticks {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        System.out.println("MAGIC STICKS\nTake 1, 2 or 3. Take the last one and you lose!");
        int pile = 21;
        boolean human = true;
        while (pile > 0) {
            System.out.println("|".repeat(pile) + " (" + pile + ")");
            int t;
            if (human) {
                System.out.print("Take: ");
                t = s.nextInt();
                if (t < 1 || t > 3) { System.out.println("No cheating!"); continue; }
                if (t > pile) { System.out.println("There arent that many"); continue; }
            } else {
                t = r.nextInt(Math.min(3, pile)) + 1;
                System.out.println("The wizard grabs " + t);
            }
            pile -= t;
            human = !human;
        }
        System.out.println(human ? "You defeated the wizard!" : "The wizard wins!");
    }
}
