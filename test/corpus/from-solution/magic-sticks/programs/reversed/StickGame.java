import java.util.*;
public class StickGame {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int left = 21, who = 0;
        while (left > 0) {
            int k;
            if (who == 0) {
                System.out.println(left + " sticks left. Take how many?");
                k = s.nextInt();
                if (k < 1 || k > 3 || k > left) { System.out.println("Invalid"); continue; }
            } else {
                k = new Random().nextInt(Math.min(left, 3)) + 1;
                System.out.println("Computer takes " + k);
            }
            left -= k;
            who = 1 - who;
        }
        System.out.println(who == 1 ? "You win!" : "You lose!");
    }
}
