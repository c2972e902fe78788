import java.text.DecimalFormat;
import java.util.Scanner;

public class Metro {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        DecimalFormat f = new DecimalFormat("$0.00");
        double card = 5, total = 0;
        int rides = 0, opt;
        do {
            System.out.println("==== METRO CARD ====\n[1] Top up\n[2] Ride\n[3] Balance\n[4] Quit");
            System.out.println("Enter an option:");
            opt = in.nextInt();
            switch (opt) {
                case 1:
                    System.out.println("Enter amount (1-20):");
                    int a = in.nextInt();
                    if (a < 1 || a > 20) System.out.println("ERROR: bad amount");
                    else { card += a; System.out.println("Balance is now " + f.format(card)); }
                    break;
                case 2:
                    System.out.println("Enter zones (1-3):");
                    double cost = 1.50 + in.nextInt() * .75;
                    if (cost > card) { System.out.println("Refused! This ride costs " + f.format(cost)); break; }
                    card -= cost;
                    total += cost;
                    rides++;
                    System.out.println("Charged " + f.format(cost));
                    System.out.println("Balance is now " + f.format(card));
                    break;
                case 3:
                    System.out.println("Your balance is " + f.format(card));
                    break;
                case 4:
                    System.out.println("Total fares: " + f.format(total) + "\nTotal rides: " + rides);
                    break;
                default:
                    System.out.println("ERROR: bad option");
            }
        } while (opt != 4);
    }
}
