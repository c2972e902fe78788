import java.util.*;
public class Wheel {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        List<Integer> red = List.of(1,3,5,7,9,12,14,16,18,19,21,23,25,27,30,32,34,36);
        int cash = 100;
        do {
            System.out.print("Cash: $" + cash + "\nWager: ");
            int b = s.nextInt();
            while (b < 1 || b > cash) { System.out.print("Invalid wager.\nWager: "); b = s.nextInt(); }
            System.out.print("1) color 2) odd/even 3) number: ");
            int k = s.nextInt();
            System.out.print("Bet on what? ");
            String p = s.next();
            int n = r.nextInt(37);
            String c = n == 0 ? "green" : red.contains(n) ? "red" : "black";
            System.out.println("Landed on " + n + " " + c);
            boolean w;
            if (k == 1) w = p == c;
            else if (k == 2) w = n != 0 && p.equals(n % 2 == 0 ? "even" : "odd");
            else w = Integer.parseInt(p) == n;
            cash += w ? (k == 3 ? 35 * b : b) : -b;
            System.out.println(w ? "You win this one!" : "You lose this one.");
            if (cash == 0) { System.out.println("Out of cash!"); return; }
            System.out.print("Go again? ");
        } while (s.next().equals("y"));
        System.out.println("You end with $" + cash);
    }
}
