import java.util.*;

public class Lab5 {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random r = new Random();
        System.out.print("What score are we playing to? ");
        int max = sc.nextInt();
        int p1 = 0, p2 = 0, round = 0;
        while (p1 < max && p2 < max) {
            round++;
            System.out.println("\nROUND " + round);
            int temp = 0;
            while (true) {
                int x = 1 + r.nextInt(6);
                System.out.println("Your roll: " + x);
                if (x == 1) {
                    System.out.println("Sorry, you score nothing this round");
                    break;
                }
                temp += x;
                System.out.print("You have " + temp + " this turn. Roll again (r) or hold (h)? ");
                if (sc.next().charAt(0) == 'h') {
                    p1 += temp;
                    break;
                }
            }
            System.out.println("Totals -> You: " + p1 + "  Computer: " + p2);
            if (p1 >= max) break;
            temp = 0;
            while (true) {
                int x = 1 + r.nextInt(6);
                System.out.println("Computer's roll: " + x);
                if (x == 1) {
                    System.out.println("Computer scores nothing this round");
                    break;
                }
                temp += x;
                System.out.println("Computer has " + temp + " this turn.");
                if (temp >= 15) {
                    System.out.println("Computer decides to hold");
                    p2 += temp;
                    break;
                }
            }
            System.out.println("Totals -> You: " + p1 + "  Computer: " + p2);
        }
        System.out.println("\nGame over after " + round + " round(s).");
        if (p1 > p2) System.out.println("You beat the computer!");
        else System.out.println("You lost to the computer.");
    }
}
