import java.util.Scanner;
public class Toss {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int right = 0, wrong = 0;
        while (3 + right - wrong != 0) {
            System.out.println("Call it! Type h or t (q to exit)");
            char c = scan.nextLine().charAt(0);
            if (c == 'q') break;
            String guess = c == 'h' ? "Heads" : "Tails";
            String coin = Math.random() < 0.5 ? "Heads" : "Tails";
            System.out.println("You called " + guess + " and it landed on " + coin);
            if (guess.equals(coin)) { right++; System.out.println("You gain 1 token"); }
            else { wrong++; System.out.println("You loose 1 token"); }
            System.out.println("You have " + (3 + right - wrong) + " token(s)");
        }
        System.out.println("The coin was fliped " + (right + wrong) + " times");
        System.out.println("You leave with " + (3 + right - wrong) + " token(s)");
    }
}
