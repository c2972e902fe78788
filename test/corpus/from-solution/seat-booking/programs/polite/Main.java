import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        char[][] chart = new char[3][4];
        for (char[] c : chart) Arrays.fill(c, 'O');
        int total = 0;
        System.out.println("Welcome to the Starlight Theatre!\nFront row $12, middle row $10, back row $8");
        while (true) {
            System.out.println("\nHow can I help you?\n 1: See the seats\n 2: Make a booking\n 3: Cancel a booking\n 4: See total sales\n 5: Quit");
            System.out.print("Your selection: ");
            String sel = scan.next();
            if (sel.equals("5")) break;
            if (sel.equals("1")) {
                System.out.println("Here is the current seating:");
                for (char[] c : chart) System.out.println("| " + c[0] + " | " + c[1] + " | " + c[2] + " | " + c[3] + " |");
            } else if (sel.equals("4")) {
                System.out.println("We have sold $" + total + " worth of tickets.");
            } else if (sel.equals("2") || sel.equals("3")) {
                System.out.println(sel.equals("2") ? "** New booking **" : "** Cancelation **");
                System.out.println("What row?");
                int r = scan.nextInt() - 1;
                System.out.println("What seat?");
                int s = scan.nextInt() - 1;
                int p = 12 - r * 2;
                if (r < 0 || r > 2 || s < 0 || s > 3) System.out.println("Sorry, we don't have that seat.");
                else if (sel.equals("2")) {
                    if (chart[r][s] == 'O') { chart[r][s] = 'X'; total += p; System.out.println("Thank you! Your ticket costs $" + p); }
                    else System.out.println("Sorry, that one is already reserved.");
                } else {
                    if (chart[r][s] == 'X') { chart[r][s] = 'O'; total -= p; System.out.println("Sorry to see you go. We returned $" + p); }
                    else System.out.println("Sorry, that one was never reserved.");
                }
            } else System.out.println("Sorry, I didn't understand that.");
        }
        System.out.println("Come again soon!");
    }
}
