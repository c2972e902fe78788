package lab7;

import java.util.concurrent.ThreadLocalRandom;

public class Creature {

	public static final String BALROG = "Balrog";
	public static final String CYBERDEMON = "Cyberdemon";
	public static final String ELF = "Elf";
	public static final String HUMAN = "Human";

	private int strength = 0;
	private int hitPoints = 0;
	private String name = "";
	private String species = "";

	public Creature() {
	}

	public Creature(String name, String species, int strength, int hitPoints) {
		init(name, species, strength, hitPoints);
	}

	public void init(String newName, String newSpecies, int newStrength, int newHit) throws IllegalArgumentException {
		require(BALROG.equals(newSpecies) || CYBERDEMON.equals(newSpecies) || ELF.equals(newSpecies)
				|| HUMAN.equals(newSpecies), "unknown species");
		require(newStrength >= 0 && newHit >= 0, "negative value");
		this.name = newName;
		this.species = newSpecies;
		this.strength = newStrength;
		this.hitPoints = newHit;
	}

	private static void require(boolean condition, String message) {
		if (!condition)
			throw new IllegalArgumentException(message);
	}

	public int getStrength() {
		return strength;
	}

	public void setStrength(int newStrength) throws IllegalArgumentException {
		require(newStrength >= 0, "negative strength");
		this.strength = newStrength;
	}

	public int getHitPoints() {
		return hitPoints;
	}

	public void setHitPoints(int newHit) throws IllegalArgumentException {
		require(newHit >= 0, "negative hit points");
		this.hitPoints = newHit;
	}

	public String getName() {
		return name;
	}

	public String getSpecies() {
		return species;
	}

	public int getDamage() {
		int result = strike();
		if (species.equals(BALROG))
			result += strike();
		System.out.println("Attack power: " + result);
		return result;
	}

	private int strike() {
		int base = ThreadLocalRandom.current().nextInt(1, hitPoints + 1);
		if (species.equals(HUMAN))
			return base;
		if (species.equals(ELF))
			return chance(10) ? base * 2 : base;
		return chance(5) ? base + 50 : base;
	}

	private boolean chance(int percent) {
		return ThreadLocalRandom.current().nextInt(100) < percent;
	}

	public void Damage(int damage) throws IllegalArgumentException {
		require(damage >= 0, "negative damage");
		strength = Integer.max(0, strength - damage);
	}

	public boolean isDead() {
		return strength == 0;
	}

	public boolean isNamed(String aName) {
		return name.equals(aName);
	}

	@Override
	public String toString() {
		return "Name: " + name + ", Species: " + species + ", Strength: " + strength + ", Hit Points: " + hitPoints;
	}
}
