import java.util.*;
public class TwoCaves {
    static Random rand = new Random();
    static int treasure() { return rand.nextInt(41) + 10; }
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int total = 0;
        String again = "y";
        System.out.println("You are in a land of dragons.");
        while (again.equals("y")) {
            System.out.print("Which cave (1 or 2)? ");
            int c = s.nextInt();
            if (c != 1 && c != 2) { System.out.println("There is no such cave."); continue; }
            if (rand.nextInt(2) + 1 == c) {
                System.out.println("The dragon is friendly and gives you " + treasure() + " gold coins!");
                total += treasure();
            } else System.out.println("The dragon is angry and chases you away!");
            System.out.print("Play again (y/n)? ");
            again = s.next();
        }
        System.out.println("Total gold: " + total + "\nFarewell!");
    }
}
