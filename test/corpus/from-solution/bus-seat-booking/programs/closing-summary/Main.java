import java.text.DecimalFormat;
import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        DecimalFormat money = new DecimalFormat("$0.00");
        ArrayList<Integer> riders = new ArrayList<>();
        System.out.println("Welcome! This bus has 6 seats and each costs $12.50.");
        boolean done = false;
        while (!done) {
            System.out.println();
            System.out.println("1: Book   2: Cancel   3: Open seats   4: Sales   5: Quit");
            System.out.print("What would you like to do? ");
            int action = Integer.parseInt(scan.nextLine().trim());
            if (action == 1 || action == 2) {
                System.out.print("Which seat? ");
                Integer seat = Integer.valueOf(scan.nextLine().trim());
                if (seat < 1 || seat > 6) {
                    System.out.println("Invalid seat, returning to menu.");
                } else if (action == 1 && riders.contains(seat)) {
                    System.out.println("Seat " + seat + " is not available.");
                } else if (action == 1) {
                    riders.add(seat);
                    System.out.println("You booked seat " + seat + ".");
                } else if (riders.remove(seat)) {
                    System.out.println("You cancelled seat " + seat + ".");
                } else {
                    System.out.println("Can't cancel, seat " + seat + " isn't booked.");
                }
            } else if (action == 3) {
                ArrayList<String> open = new ArrayList<>();
                for (int i = 1; i <= 6; i++) {
                    if (!riders.contains(i)) open.add("" + i);
                }
                if (open.isEmpty()) System.out.println("The bus is full!");
                else System.out.println("Open seats: " + String.join(", ", open));
            } else if (action == 4) {
                System.out.println("Booked: " + riders.size() + " | Total: " + money.format(riders.size() * 12.5));
            } else if (action == 5) {
                done = true;
            } else {
                System.out.println(action + " is not on the menu.");
            }
        }
        System.out.println("The bus leaves with " + riders.size() + " passengers. Bye!");
    }
}
