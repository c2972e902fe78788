import java.util.*;

public class PlanetQuiz {
    public static void main(String[] args) {
        List<String> planets = List.of("Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune");
        List<String> order = new ArrayList<>(planets);
        Collections.shuffle(order);
        Scanner in = new Scanner(System.in);
        System.out.print("How many questions? ");
        int count = in.nextInt(), score = 0;
        for (int i = 0; i < count; i++) {
            String planet = order.get(i);
            int place = planets.indexOf(planet) + 1;
            System.out.print("Question " + (i + 1) + ": What place is " + planet + "? ");
            if (in.nextInt() == place) {
                score++;
                System.out.println("Correct!");
            } else {
                System.out.println("Wrong. " + planet + " is number " + place + ".");
            }
        }
        System.out.println("Score: " + score + " out of " + count);
        System.out.println(score * 2 >= count ? "You passed." : "You failed.");
    }
}
