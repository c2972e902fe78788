import java.util.Scanner;
public class TwentyOne {
    static int draw() { return (int) (Math.random() * 10 + 2); }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int won = 0, lost = 0, hands = 0;
        boolean on = true;
        while (on) {
            hands++;
            int up = draw(), down = draw(), a = draw(), b = draw();
            int me = a + b, dl = up + down;
            System.out.println("Dealer's card: " + up);
            System.out.println("Your hand: " + a + " + " + b + " = " + me);
            boolean stay = false;
            while (!stay && me <= 21) {
                System.out.println("Do you hit or stay?");
                stay = in.nextLine().equalsIgnoreCase("stay");
                if (stay) System.out.println("You stay on " + me);
                else { int c = draw(); me += c; System.out.println("You recieve " + c + ", now at " + me); }
            }
            if (me <= 21) {
                System.out.print("Dealer's hand: " + up + " + " + down);
                while (dl < 17) { int c = draw(); dl += c; System.out.print(" + " + c); }
                System.out.println(" = " + dl);
            }
            if (me > 21) { lost++; System.out.println("Bust, you lose."); }
            else if (dl > 21 || me > dl) { won++; System.out.println("You beat the dealer!"); }
            else if (dl > me) { lost++; System.out.println("The dealer beat you."); }
            else System.out.println("Its a push.");
            System.out.println("Play again? (y/n)");
            on = in.nextLine().equals("y");
        }
        System.out.println("Hands played: " + hands + "\nPlayer wins: " + won + "\nDealer wins: " + lost + "\nTie games: " + (hands - won - lost));
        System.out.printf("Win rate: %.1f%%%n", 100.0 * won / hands);
    }
}
