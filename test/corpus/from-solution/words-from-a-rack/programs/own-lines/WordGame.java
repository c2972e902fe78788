import java.util.Scanner;
public class WordGame {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        String history = " ";
        int count = 0, points = 0;
        boolean stop = false;
        System.out.println("Your letters are P A I N T E R S");
        while (stop == false && count < 5) {
            System.out.println("Please type a word");
            String word = scan.nextLine().toLowerCase();
            String rack = "painters";
            for (int i = 0; i < word.length(); i++) rack = rack.replace("" + word.charAt(i), "");
            if (word.equals("done")) stop = true;
            else if (word.length() < 3) System.out.println("Your word is not long enough");
            else if (rack.length() + word.length() != 8) System.out.println("Your word cant be made from the letters");
            else if (history.contains(" " + word + " ")) System.out.println("Your word was allready used");
            else {
                int worth = word.length();
                if (word.length() >= 6) worth = worth + 5;
                System.out.println("Your word is excepted and is worth " + worth);
                history = history + word + " ";
                points = points + worth;
                count++;
            }
        }
        System.out.println("Total score is " + points);
        System.out.println("Amount of words is " + count);
    }
}
