import java.util.Scanner;
public class Lab4 {
    static Scanner input = new Scanner(System.in);
    static int play(int old, int n) {
        System.out.println("Will the next one be higher or lower? h/l");
        String ans = input.next();
        int card = 1 + (int)(13 * Math.random());
        if (ans.equals("h") && card > old || ans.equals("l") && card < old) {
            System.out.println("Yes! I drew " + card + ". Keep going!");
            return play(card, n + 1);
        }
        System.out.println("Nope, I drew " + card + ".");
        return n;
    }
    public static void main(String[] args) {
        int first = 1 + (int)(13 * Math.random());
        System.out.println("First card is " + first);
        System.out.println("Correct guesses: " + play(first, 0));
    }
}
