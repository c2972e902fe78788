import java.util.*;
public class Casino {
    static final String COLORS = "GRBRBRBRBRBBRBRBRBRRBRBRBRBRBBRBRBRBR";
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random rng = new Random();
        int bank = 100, wins = 0, losses = 0;
        String more = "y";
        while (bank > 0 && more.equalsIgnoreCase("y")) {
            System.out.println("------------------------\nBANK: $" + bank);
            int amt;
            do {
                System.out.print("Amount to bet: ");
                amt = Integer.parseInt(s.nextLine());
                if (amt < 1 || amt > bank) System.out.println("Can't bet $" + amt + ".");
            } while (amt < 1 || amt > bank);
            System.out.print("[1] Colour  [2] Odd/Even  [3] Number : ");
            int k = Integer.parseInt(s.nextLine());
            System.out.print(k == 1 ? "Enter red or black: " : k == 2 ? "Enter odd or even: " : "Enter a number: ");
            String p = s.nextLine();
            int n = rng.nextInt(37);
            String c = COLORS.charAt(n) == 'R' ? "RED" : COLORS.charAt(n) == 'B' ? "BLACK" : "GREEN";
            String par = n == 0 ? "ZERO" : n % 2 == 0 ? "EVEN" : "ODD";
            System.out.println("Result: " + n + " (" + c + ", " + par + ")");
            if (p.equalsIgnoreCase(c) || p.equalsIgnoreCase(par) || p.equals("" + n)) {
                bank += k == 3 ? amt * 35 : amt;
                wins++;
                System.out.println("Congrats, you won!");
            } else {
                bank -= amt;
                losses++;
                System.out.println("Too bad, you lost!");
            }
            if (bank > 0) { System.out.print("Continue? "); more = s.nextLine(); }
            else System.out.println("No money left.");
        }
        System.out.println("Wins: " + wins + "  Losses: " + losses + "  Final bank: $" + bank);
    }
}
