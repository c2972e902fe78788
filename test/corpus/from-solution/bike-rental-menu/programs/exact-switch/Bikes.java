import java.util.Scanner;
public class Bikes {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int bikes = 6, till = 0, c = 0;
        while (c != 4) {
            System.out.println("1) Rent 2) Return 3) Status 4) Quit");
            System.out.print("Choice: ");
            c = in.nextInt();
            switch (c) {
                case 1:
                    System.out.print("How many bikes? ");
                    int n = in.nextInt();
                    if (n < 1) System.out.println("Invalid number.");
                    else if (n > bikes) System.out.println("Not enough bikes.");
                    else { bikes -= n; System.out.println("Rented " + n + ". Bikes left: " + bikes); }
                    break;
                case 2:
                    if (bikes == 6) { System.out.println("No bikes are out."); break; }
                    System.out.print("Hours used? ");
                    int cost = Math.min(20, 2 + 3 * in.nextInt());
                    till += cost; bikes++;
                    System.out.println("Charge: $" + cost);
                    break;
                case 3: System.out.println("In shop: " + bikes + ", out: " + (6 - bikes) + ", till: $" + till); break;
                case 4: System.out.println("Closing with $" + till); break;
                default: System.out.println("Invalid choice.");
            }
        }
    }
}
