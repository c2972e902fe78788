import java.util.*;
public class Casino {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        int won = 0;
        System.out.println("$$$ WELCOME TO CASINO 18 $$$");
        for (int h = 1; h <= 3; h++) {
            System.out.println("\n--- Hand " + h + " ---");
            int c1 = rand.nextInt(9) + 1, c2 = rand.nextInt(9) + 1;
            int me = c1 + c2, house = 0;
            System.out.println("You are dealt a " + c1 + " and a " + c2 + " for a total of " + me);
            while (me <= 18) {
                System.out.print("Would you like to (h)it or (s)tand? ");
                if (in.next().equalsIgnoreCase("s")) break;
                int c = rand.nextInt(9) + 1;
                me += c;
                System.out.println("You got a " + c + ", now you have " + me);
            }
            if (me > 18) { System.out.println("You busted! The house wins."); continue; }
            System.out.println("Dealers turn...");
            while (house < 14) {
                int c = rand.nextInt(9) + 1;
                house += c;
                System.out.println("Dealer gets a " + c);
            }
            System.out.println("Dealer has " + house);
            if (house > 18) { System.out.println("Dealer busted, you win!"); won++; }
            else if (me > house) { System.out.println("You win!"); won++; }
            else if (me == house) System.out.println("Tie goes to the house.");
            else System.out.println("The house wins.");
        }
        System.out.println("\nHands won: " + won + " out of 3");
    }
}
