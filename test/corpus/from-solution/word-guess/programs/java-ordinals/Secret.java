import java.util.Scanner;
public class Secret {
    public static void main(String[] args) {
        String[][] t = {{"banana", "a fruit"}, {"mango", "a fruit"}, {"piano", "an instrument"}, {"tiger", "an animal"}, {"trumpet", "an instrument"}, {"turtle", "an animal"}};
        String[] ord = {"first", "second", "third", "fourth"}, left = {"three guesses", "two guesses", "one guess"};
        Scanner kb = new Scanner(System.in);
        System.out.println("I know these words: banana, mango, piano, tiger, trumpet, turtle");
        int a = 0, b = 0;
        boolean go = true;
        while (go) {
            String[] e = t[(int) (Math.random() * 6)];
            String s = e[0];
            System.out.println("I picked one with " + s.length() + " letters.");
            int i;
            for (i = 0; i < 4; i++) {
                System.out.print("What is your " + ord[i] + " guess? ");
                if (kb.nextLine().trim().toLowerCase().equals(s)) break;
                if (i < 3) System.out.println("Sorry, no. You have " + left[i] + " left.");
                if (i == 0) System.out.println("It is " + e[1] + ".");
                if (i == 1) System.out.println("It starts with " + s.toUpperCase().charAt(0) + ".");
                if (i == 2) System.out.println("It ends with " + s.toUpperCase().charAt(s.length() - 1) + ".");
            }
            b++;
            if (i < 4) { a++; System.out.println("You won on your " + ord[i] + " guess!"); }
            else System.out.println("You lost. I was thinking of \"" + s + "\".");
            System.out.print("Again? ");
            go = kb.nextLine().trim().equals("y");
        }
        System.out.println("Out of " + b + " games you won " + a + ". Bye!");
    }
}
