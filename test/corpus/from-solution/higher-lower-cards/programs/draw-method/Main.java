import java.util.Scanner;
public class Main {
    static int draw() { return (int)(Math.random() * 13 + 1); }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int current = draw();
        int score = 0;
        while (true) {
            System.out.print("Your card is " + current + ". Higher or lower (h/l)? ");
            String s = in.nextLine();
            while (!s.equals("h") && !s.equals("l")) {
                System.out.print("Please only h or l: ");
                s = in.nextLine();
            }
            System.out.println("You guessed " + (s.equals("h") ? "higher" : "lower"));
            int next = draw();
            System.out.println("It was " + next);
            if (next == current) { System.out.println("Same card, thats a miss. Unlucky!"); break; }
            if (s.equals("h") != next > current) { System.out.println("Sorry, incorrect."); break; }
            score++;
            System.out.println("You are right! Score = " + score);
            current = next;
        }
        System.out.println("GAME OVER. Score = " + score);
    }
}
