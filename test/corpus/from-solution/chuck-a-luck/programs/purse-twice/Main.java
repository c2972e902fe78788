import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        int purse = 100;
        while (true) {
            System.out.println("You have " + purse + "$ in your purse");
            int num, bet;
            do {
                System.out.print("Enter number 1-6: ");
                num = s.nextInt();
                if (num < 1 || num > 6) System.out.println("Wrong number");
            } while (num < 1 || num > 6);
            do {
                System.out.print("Enter bet: ");
                bet = s.nextInt();
                if (bet < 1) System.out.println("Bet atleast 1$");
                if (bet > purse) System.out.println("You dont have that much");
            } while (bet < 1 || bet > purse);
            int[] dice = {r.nextInt(6) + 1, r.nextInt(6) + 1, r.nextInt(6) + 1};
            System.out.println("Rolling... " + Arrays.toString(dice));
            int prize = 0;
            for (int d : dice) if (d == num) prize += bet;
            if (prize == 0) { purse -= bet; System.out.println("Lost " + bet + "$"); }
            else { purse += prize; System.out.println("Won " + prize + "$"); }
            System.out.println("New total: " + purse + "$");
            if (purse < 1) { System.out.println("You went broke"); break; }
            System.out.print("Again? y or n: ");
            if (s.next().equals("n")) { System.out.println("You finished with " + purse + "$"); break; }
        }
    }
}
