import java.util.Scanner;
public class Hangman {
    public static void main(String[] args) {
        String[] zoo = {"cat", "goat", "toad", "otter", "rat"};
        Scanner input = new Scanner(System.in);
        String secret = zoo[(int) (Math.random() * 5)];
        StringBuilder mask = new StringBuilder(secret.replaceAll(".", "*"));
        int wrong = 0;
        while (true) {
            System.out.print("The animal is " + mask + ", pick a letter > ");
            char ch = input.nextLine().charAt(0);
            boolean hit = false;
            for (int i = 0; i < secret.length(); i++) {
                if (secret.charAt(i) == ch) { mask.setCharAt(i, ch); hit = true; }
            }
            if (hit) System.out.println(ch + " is there!");
            else { System.out.println(ch + " isnt there"); wrong++; }
            if (mask.indexOf("*") < 0) { System.out.println("Congrats, you guessed " + secret); break; }
            if (wrong == 5) { System.out.println("To many misses. The animal was " + secret); break; }
        }
    }
}
