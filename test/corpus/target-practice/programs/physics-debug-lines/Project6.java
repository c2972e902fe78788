/*****************************
 * Project6 - launches the game
 * Author: (name)
 *****************************/
public class Project6 {
    public static void main(String[] args) {
        System.out.println("Project 6 - Target Practice, Part II");
        Field field = new Field();
        while (field.step()) {
            System.out.println();
        }
        System.exit(0);
    }
}
