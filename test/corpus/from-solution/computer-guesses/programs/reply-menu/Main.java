import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.println("Hello! Choose any number up to 100 and I will figure it out.");
        int min = 1, max = 100, turns = 1, guess = 50;
        boolean found = false;
        while (!found && min <= max) {
            guess = (min + max) / 2;
            System.out.println("Computer guesses: " + guess);
            System.out.println("  h - too high\n  l - too low\n  c - correct");
            System.out.print("> ");
            String r = scan.nextLine().trim();
            if (r.equalsIgnoreCase("c")) found = true;
            else if (r.equalsIgnoreCase("h")) { max = guess - 1; turns++; }
            else if (r.equalsIgnoreCase("l")) { min = guess + 1; turns++; }
            else System.out.println("Invalid responce.");
        }
        System.out.println("--------------");
        if (found) {
            System.out.println("I win!\nNumber: " + guess + "\nTurns: " + turns);
        } else {
            System.out.println("Your answers are inconsistant. I give up.");
        }
    }
}
