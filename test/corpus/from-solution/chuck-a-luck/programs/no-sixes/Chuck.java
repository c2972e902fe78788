import java.util.*;

public class Chuck {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int purse = 100;
        System.out.println("Purse: $" + purse);
        while (true) {
            System.out.print("Pick a number (1-6): ");
            int n = in.nextInt();
            if (n < 1 || n > 6) { System.out.println("That is not on a die."); continue; }
            System.out.print("Your stake: ");
            int s = in.nextInt();
            while (s < 1 || s > purse) {
                System.out.print("You cannot stake that.\nYour stake: ");
                s = in.nextInt();
            }
            int m = 0;
            String line = "Dice:";
            for (int i = 0; i < 3; i++) {
                int d = r.nextInt(5) + 1;
                line += " " + d;
                if (d == n) m++;
            }
            System.out.println(line);
            System.out.println(m > 0 ? "You win $" + m * s + "." : "You lose $" + s + ".");
            purse += m > 0 ? m * s : -s;
            System.out.println("Purse: $" + purse);
            if (purse == 0) { System.out.println("You are broke."); return; }
            System.out.print("Play again (y/n)? ");
            if (in.next().equals("n")) break;
        }
        System.out.println("You leave with $" + purse + ".");
    }
}
