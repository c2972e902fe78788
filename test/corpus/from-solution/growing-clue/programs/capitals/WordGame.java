import java.util.*;
public class WordGame {
    public static void main(String[] args) {
        List<String> bank = new ArrayList<>(Arrays.asList("CANDLE", "CAMERA", "CASTLE", "MARKET", "MARBLE", "MAGNET"));
        Scanner s = new Scanner(System.in);
        int points = 0, num = 0;
        String yn = "Y";
        while (yn.equals("Y")) {
            Collections.shuffle(bank);
            String word = bank.get(0);
            System.out.println("*** Word " + (++num) + " ***");
            int worth = 30, shown = 1;
            while (worth > 0) {
                String hint = "";
                for (int i = 0; i < word.length(); i++) hint += i < shown ? word.charAt(i) : '-';
                System.out.println("Heres your hint: " + hint);
                System.out.println("Enter your geuss:");
                String guess = s.next().toUpperCase();
                if (guess.equals(word)) break;
                System.out.println("Sorry, " + guess + " is incorect.");
                worth -= 10;
                shown++;
            }
            if (worth == 0) System.out.println("The correct word was " + word);
            else System.out.println("You guessed it! " + worth + " points for you.");
            points += worth;
            System.out.println("You have " + points + " points.");
            System.out.println("Would you like another word? (Y/N)");
            yn = s.next().toUpperCase();
        }
        System.out.println("Game over, you ended with " + points + " points.");
    }
}
