import java.util.*;

public class Psychic {
    public static void main(String[] args) {
        List<String> options = Arrays.asList("red", "green", "blue", "orange", "yellow");
        String[] answers = new String[10];
        for (int i = 0; i < answers.length; i++)
            answers[i] = options.get((int) (Math.random() * options.size()));
        Scanner sc = new Scanner(System.in);
        int wins = 0;
        System.out.println("The colors are " + options);
        for (String answer : answers) {
            System.out.println("Guess my color:");
            String g = sc.next().toLowerCase();
            while (!options.contains(g)) {
                System.out.println("Thats not on the list");
                System.out.println("Guess my color:");
                g = sc.next().toLowerCase();
            }
            if (g.equals(answer)) {
                wins++;
                System.out.println("Your right");
            } else
                System.out.println("Your wrong");
            System.out.println("My color = " + answer);
        }
        System.out.println("You where right " + wins + " times");
        System.out.println(wins < 4 ? "You dont have ESP" : "You may have ESP");
    }
}
