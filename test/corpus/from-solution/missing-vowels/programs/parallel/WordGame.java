import java.util.Scanner;

public class WordGame {
    public static void main(String[] args) {
        String[] words = {"banana", "pencil", "guitar", "window", "orange", "rocket"};
        String[] clues = {"b_n_n_", "p_nc_l", "g__t_r", "w_nd_w", "_r_ng_", "r_ck_t"};
        Scanner scan = new Scanner(System.in);
        int score = 0, right = 0, round = 0;
        while (round < 3) {
            int n = (int) (Math.random() * 6);
            System.out.println("Here is your word: " + clues[n]);
            System.out.println("Type your first guess");
            int earned = 0;
            if (scan.next().toLowerCase().equals(words[n])) earned = 3;
            else {
                System.out.println("That is wrong\nType your second guess");
                if (scan.next().toLowerCase().equals(words[n])) earned = 1;
                else System.out.println("That is wrong\nThe correct word was " + words[n]);
            }
            if (earned > 0) { System.out.println("That is correct"); right++; }
            score += earned;
            System.out.println("Your score is " + score);
            round++;
        }
        System.out.println("Your final score is " + score + " and you guessed " + right + " words");
        System.out.println("Thanks for playing");
    }
}
