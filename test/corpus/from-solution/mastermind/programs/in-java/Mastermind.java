import java.util.Scanner;

public class Mastermind {
    private String code = "";

    public Mastermind() {
        while (code.length() < 4) {
            code += (int) (Math.random() * 6) + 1;
        }
    }

    public int countExact(String guess) {
        int count = 0;
        for (int i = 0; i < 4; i++) {
            if (guess.charAt(i) == code.charAt(i)) count++;
        }
        return count;
    }

    public int countMisplaced(String guess) {
        StringBuilder unused = new StringBuilder(code);
        for (String digit : guess.split("")) {
            int at = unused.indexOf(digit);
            if (at >= 0) unused.deleteCharAt(at);
        }
        return 4 - unused.length() - countExact(guess);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Mastermind game = new Mastermind();
        System.out.println("MASTERMIND - can you break my code?");
        int used = 0;
        while (used < 8) {
            System.out.print("Your guess number " + (used + 1) + ": ");
            String guess = sc.nextLine().trim();
            if (guess.matches("[1-6]{4}")) {
                used++;
                int exact = game.countExact(guess);
                int misplaced = game.countMisplaced(guess);
                System.out.println("Exact matches: " + exact + "  Misplaced digits: " + misplaced);
                if (exact == 4) {
                    System.out.println("You broke the code! Tries needed: " + used);
                    return;
                }
            } else {
                System.out.println("Invalid guess! It must be 4 digits from 1 to 6.");
            }
        }
        System.out.println("You lost. My code was " + game.code + ".");
    }
}
