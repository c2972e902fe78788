import java.util.*;

public class WordGame
{
    public static void main(String[] args)
    {
        ArrayList<String> list = new ArrayList<>(Arrays.asList("crane", "plant", "shore", "brick", "mound", "least"));
        String answer = list.get((int)(Math.random() * list.size()));
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Hi there! I'm thinking of a word. Can you figure it out?");
        int lives = 4;
        while (lives > 0)
        {
            System.out.println();
            System.out.println("You have " + lives + " attempts remaining.");
            System.out.println("Please enter a word:");
            String word = keyboard.next();
            if (word.length() < 5) { System.out.println("Thats too short! I won't count it."); continue; }
            if (word.length() > 5) { System.out.println("Thats too long! I won't count it."); continue; }
            lives--;
            if (word.equals(answer))
            {
                System.out.println("It took you " + (4 - lives) + " attempt(s).");
                System.out.println("Congratulations, " + answer + " is my word! You win!");
                return;
            }
            for (int i = 0; i < 5; i++)
            {
                String l = word.substring(i, i + 1);
                if (answer.startsWith(l, i)) System.out.println("The letter " + l + " is in the correct position");
                else if (answer.contains(l)) System.out.println("The letter " + l + " is in the word but somewhere else");
                else System.out.println("The letter " + l + " is not in the word");
            }
        }
        System.out.println("Sorry, you lose. I was thinking of \"" + answer + "\".");
    }
}
